import logging

log = logging.getLogger("gurka")

from gurka.service.audit.receipts.book_mark import BookMark
from gurka.service.audit.receipts.match_mark import MatchMark
from gurka.service.audit.receipts.player_mark import PlayerMark

# A receipt is the book's mark, then each player's, and then each match's in the order of their ids.
ReceiptLine = BookMark | PlayerMark | MatchMark

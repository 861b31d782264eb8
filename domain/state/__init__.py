"""The state of a match and its parts: plain, immutable data.

Events extend some of these records, so their fields are part of the stored format.
"""

"""Views and seen events as terminal text. Nothing here sees a match's state."""

"""What Gurka writes for other programs, and reads back."""

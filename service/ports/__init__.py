"""What the use cases need from the layers above them."""

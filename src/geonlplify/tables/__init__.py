"""Tables in and out. No stage of the pipeline knows about them."""

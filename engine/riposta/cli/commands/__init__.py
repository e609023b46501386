"""One module per command. A trailing underscore is dropped from its name."""

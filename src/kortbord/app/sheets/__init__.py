"""Score sheets: the API, the live feed, files in and out, and the pages."""

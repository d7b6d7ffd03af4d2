"""Both games in a terminal, line by line: what `kortbord play` and `kortbord replay` run."""

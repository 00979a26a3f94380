"""A client of the wire protocol, with which a terminal or a bot sits at a server's table."""

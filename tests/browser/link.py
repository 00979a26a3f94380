"""A network that a test can break."""


class Link:
    """Stands between a page and the server, to lose messages as a bad network does.

    It carries them only while the test is in a call to the page, so wait on the page, not a socket.
    """

    def __init__(self, page):
        self.up = self.down = True
        self.sent, self.heard = [], []
        page.route_web_socket("**/socket", self._connect)

    def _connect(self, page_end):
        self.up = self.down = True
        self.page_end, self.server_end = page_end, page_end.connect_to_server()
        server_end = self.server_end

        def upward(message):
            self.sent.append(message)
            if self.up:
                server_end.send(message)

        def downward(message):
            if self.down:
                self.heard.append(message)
                page_end.send(message)

        page_end.on_message(upward)
        server_end.on_message(downward)
        server_end.on_close(lambda *_: None)

    def die_silently(self):
        """The server gives up on the socket, and the page hears nothing of it."""
        self.up = self.down = False
        self.server_end.close()

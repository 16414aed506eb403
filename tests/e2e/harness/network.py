class Network:
    """Relays a profile's sockets, and can leave them half-open as a phone in a pocket does."""

    def __init__(self):
        self.live = []
        self.dead = []
        self.heard = []  # the frames that reached the app
        self._apps = {}

    def relay(self, app):
        def deliver(frame):
            if server in self.live:
                app.send(frame)
                self.heard.append(frame)

        server = app.connect_to_server()
        self.live.append(server)
        self._apps[server] = app
        app.on_message(lambda frame: server.send(frame) if server in self.live else None)
        server.on_message(deliver)
        app.on_close(lambda *_: None)

    def go_silent(self):
        self.dead, self.live = self.live, []

    async def cut(self):
        self.go_silent()
        for server in self.dead:
            await server.close()
            await self._apps[server].close()

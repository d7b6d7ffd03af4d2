"""uvicorn's fast HTTP protocol, with the limit on headers that its plain one has."""

from __future__ import annotations

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

_MAX_HEADER_BYTES = 64_000


class BoundedProtocol(HttpToolsProtocol):
    _unexplained = 0
    """Bytes received since the last that were known to be a body, or to end the headers."""

    def data_received(self, data: bytes) -> None:
        self._unexplained += len(data)
        super().data_received(data)
        if self._unexplained > _MAX_HEADER_BYTES and not self.transport.is_closing():
            self.send_400_response("The request's headers are too large.")

    def on_headers_complete(self) -> None:
        self._unexplained = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._unexplained = 0
        super().on_body(body)

"""Passes a document from the browser to the sidecar, and its progress back, holding neither in memory."""

from http import HTTPStatus

from aiohttp import hdrs, web
from homeassistant.components.http.const import KEY_HASS_USER
from homeassistant.helpers.http import KEY_HASS, HomeAssistantView
from homeassistant.helpers.json import json_bytes

from ..client import RejectedError
from ..const import DOMAIN
from ..runtime import loaded_runtime
from .refusals import FAILURES, Refusal, refusal


class DocumentUploadView(HomeAssistantView):
    url = f"/api/{DOMAIN}/documents"
    name = f"api:{DOMAIN}:documents"

    async def post(self, request: web.Request) -> web.StreamResponse:
        if not (user := request[KEY_HASS_USER]).is_admin:
            return self._refuse(Refusal("unauthorized", "Only admins add documents."), HTTPStatus.FORBIDDEN)
        response = web.StreamResponse(headers={hdrs.CONTENT_TYPE: "application/x-ndjson"})
        try:
            client = loaded_runtime(request.app[KEY_HASS]).client
            content_type = request.headers.get(hdrs.CONTENT_TYPE, "")
            async with client.relayed_documents(request.content.iter_any(), content_type, user.id) as reply:
                await response.prepare(request)
                async for line in reply:
                    await response.write(line)
        except FAILURES as err:
            if not response.prepared:
                is_own_fault = isinstance(err, RejectedError)
                status = HTTPStatus.BAD_REQUEST if is_own_fault else HTTPStatus.SERVICE_UNAVAILABLE
                return self._refuse(refusal(err), status)
            await response.write(json_bytes({"type": "error", "error": refusal(err)._asdict()}) + b"\n")
        return response

    def _refuse(self, why: Refusal, status: HTTPStatus) -> web.Response:
        return self.json({"error": why._asdict()}, status)

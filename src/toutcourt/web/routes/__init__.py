"""The HTTP API. Each module has a `routes` table, which `web.app` mounts."""

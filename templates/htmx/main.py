"""Start with `uvicorn main:app`."""

import options
import routes
from config import site
from kit.app import create_app
from kit.rendering import share

share(options=options)
app = create_app(site, routes)

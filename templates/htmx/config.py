from kit.site import Site

site = Site(id="app", name="App")

"""The handlers of the pages. The `router` of every module in here is served."""

"""The pocket edition's host: the application in a browser's worker, for one device.

`web/pocket` has the scripts around it, and `script/site` builds the two into a static site.
"""

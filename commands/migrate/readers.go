package migrate

// listReaders gives a private entry a list of readers, where it could have only one.
func listReaders(c *campaign) {
	c.editLog(func(e entry) {
		if reader := e.text("reader"); reader != "" {
			e.object["readers"] = []string{reader}
		}
		delete(e.object, "reader")
	})
}

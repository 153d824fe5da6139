package records

// FileNew gives a scene to each new record that belongs to one. It calls scene only if there is such a record.
func (b *Book) FileNew(scene func() SceneID) {
	for _, t := range b.tables {
		t.fileNew(scene)
	}
}

// Refile moves every record of one scene to another.
func (b *Book) Refile(from, to SceneID) {
	for _, t := range b.tables {
		t.refile(from, to)
	}
}

// EndScene deletes the records that end with a scene.
func (b *Book) EndScene(scene SceneID) {
	for _, t := range b.tables {
		t.endScene(scene)
	}
}

// InHand lists the records that have been read or put, in no order. No others can have changed.
func (t *Table[ID, T]) InHand() (held []*T) {
	for _, r := range t.rows {
		if r.value != nil && !r.deleted {
			held = append(held, r.value)
		}
	}
	return held
}

func (t *Table[ID, T]) fileNew(scene func() SceneID) {
	if t.kind.Scene == nil {
		return
	}
	for _, record := range t.InHand() {
		if field := t.kind.Scene(record); *field == 0 {
			*field = scene()
		}
	}
}

func (t *Table[ID, T]) refile(from, to SceneID) {
	if t.kind.Scene == nil {
		return
	}
	for _, record := range t.All() {
		if field := t.kind.Scene(record); *field == from {
			*field = to
		}
	}
}

func (t *Table[ID, T]) endScene(scene SceneID) {
	if t.kind.EndsWithScene {
		t.DeleteWhere(func(record *T) bool { return *t.kind.Scene(record) == scene })
	}
}

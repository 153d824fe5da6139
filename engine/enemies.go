package engine

import (
	"scionbot/engine/internal/verb/enemies"
)

// Block is a stat block as typed. An empty or nil field is left as it is, or at its default.
type Block = enemies.Block

// EnemyOrder adds or edits an enemy, or a group of them.
type EnemyOrder = enemies.EnemyOrder

// Visibilities lists how much players can be allowed to know of an enemy.
func Visibilities() []string { return enemies.Visibilities() }

// AddEnemy adds a stat block, or a numbered group of them. For the GM.
func (c *Campaign) AddEnemy(o EnemyOrder) (Told[[]Sheet], error) { return enemies.AddEnemy(c.state, o) }

// EditEnemy changes an enemy, or every member of a group. For the GM.
func (c *Campaign) EditEnemy(o EnemyOrder) (Told[[]Sheet], error) {
	return enemies.EditEnemy(c.state, o)
}

// ShowEnemies gives what players roll against: for one enemy, a group, or with no name all of them.
func (c *Campaign) ShowEnemies(name string) (Told[[]Sheet], error) {
	return enemies.ShowEnemies(c.state, name)
}

// RemoveEnemy takes an enemy or a group out of the campaign. For the GM.
func (c *Campaign) RemoveEnemy(name string) (Told[[]string], error) {
	return enemies.RemoveEnemy(c.state, name)
}

// EnemyWeaponOrder gives an enemy a further attack.
type EnemyWeaponOrder = enemies.WeaponOrder

// BlockPreview is what an import of stat blocks read.
type BlockPreview = enemies.BlockPreview

// PutEnemyWeapon adds a named attack to an enemy or a group. For the GM.
func (c *Campaign) PutEnemyWeapon(o EnemyWeaponOrder) (Told[[]Sheet], error) {
	return enemies.PutWeapon(c.state, o)
}

// ImportEnemies reads stat blocks and holds them for SaveEnemies. For the GM.
func (c *Campaign) ImportEnemies(data []byte, name string) (BlockPreview, error) {
	return enemies.Import(c.state, data, name)
}

// SaveEnemies adds the stat blocks that were previewed. For the GM.
func (c *Campaign) SaveEnemies(id RequestID) (Told[[]Sheet], error) {
	return enemies.SaveImport(c.state, id)
}

// ExportEnemies writes the campaign's stat blocks as ImportEnemies reads them. For the GM.
func (c *Campaign) ExportEnemies() ([]byte, error) { return enemies.Export(c.state) }

// ListEnemies gives a line for each of the campaign's stat blocks, and for each ready-made one. For the GM.
func (c *Campaign) ListEnemies() (own, readyMade []Item) { return enemies.List(c.state) }

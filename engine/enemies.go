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

package help

// guides are the topics that no declaration or table gives. The first is what /help opens on.
var guides = []topic{
	{"start", "How to play", "**Just dice?** `/roll pool:7` works in any channel.\n\n" +
		"**A campaign**\n" +
		"1. The GM types `/campaign start`.\n" +
		"2. Players type `/character create` and tap **Quick build**, or use `/character import`.\n" +
		"3. The GM asks for rolls with `/call`, and narrates with `/say`.\n\n" +
		"**A fight**\n" +
		"1. The GM types `/enemy add name:Hound like:Ash Hound`, then `/battle start with:band, Hound`.\n" +
		"2. Each player taps **Take my turn**, then **Post**, in any order, on any day. `/turn` opens the same panel.\n" +
		"3. The GM taps **Post for all**, then **Resolve**, and the next round opens.\n\n" +
		"Back after a while? `/catchup` tells the story since, and what is waiting on you."},
	{
		"pools",
		"Pools",
		"Roll d10s: 7, 8 and 9 are one success, and 10 is two. No successes with a 1 showing is a botch.\n\n" +
			"`7`, `5+2`, `9-2` dice\n" +
			"`7+2s` 7 dice and 2 automatic successes\n" +
			"`dex+melee+2` traits from your sheet, with Epic successes and wounds counted\n" +
			"`10d10>=7`, `ex10` habits from other rollers; after these, `+4` is successes\n" +
			"`2d6+1`, `d100` ordinary dice, summed\n" +
			"`sneak+1` a pool named with `/macro save`\n\n" +
			"A roll keeps its dice. If its pool shrinks, the last are set aside; if it grows, those come back first.",
	},
	{
		"rounds",
		"Rounds",
		"Join Battle gives each combatant a tick. The best roll takes tick 0, and the rest sit as far behind as they fell short, 6 at most.\n\n" +
			"Everyone posts an action, in any order. An attack is rolled at once, but is provisional. When the GM resolves the round, each action happens on its tick with the same dice, against the wounds and penalties that hold then.\n\n" +
			"An action moves you on by its Speed. The round ends on the latest seat's tick; if you come up again before that, you may post for that turn too. If you post nothing, you wait, unless you have `/orders`.",
	},
	{
		"defence",
		"Defence",
		"An attack hits if it beats your DV: the better of Dodge and Parry, less wounds and your last action. `/defend` declares one.\n\n" +
			"A hit on you has a button for each answer, or **Defend**. To type them:\n" +
			"`/legend-reroll part:defense` 1 Legend adds half of Athletics to DV\n" +
			"`/deed on:dv` or `on:soak` adds your Legend\n" +
			"`/power use` or `/xp spend`, if that raises your DV or soak\n\n" +
			"Asleep when it landed? A hit stays open until you next post or the next round is resolved. Defend then, and you get the difference back.",
	},
	{
		"creation",
		"Making a character",
		"**Quick build** makes a legal sheet in one tap. Or type the ratings that you want to end up with. The bot finds the cheapest way to pay, in free dots and 45 XP.\n\n" +
			"Attributes: 1 each and 18 dots, then 6 XP\n" +
			"Abilities: 30 dots, then 3 XP\n" +
			"Specialties: one in each of your parent's Abilities, then 3 XP\n" +
			"Epic Attributes and Purviews: 10 points, at most 2 each, then new level × 2 + 4 XP\n" +
			"Knacks and boons: one for each dot, then 6 XP\n" +
			"Virtues: 4, 3, 2 and 1, three of them your pantheon's, then new level × 2 XP\n" +
			"Birthrights: 5 dots, then 3 XP\n\n" +
			"A draft can roll and fight. Once the GM approves it, you buy dots with `/xp spend`.",
	},
	{
		"scenes",
		"Between fights",
		"The GM's `/call` is one card, on which each player taps **Make the roll**. `/hazard` rolls resistance, damage and soak for all who are in it.\n\n" +
			"`/battle start surprised:` opens an ambush, and `/effect add lasts:always` keeps a curse or a debt. `/odds with:band, Jotun` says how a fight would go.",
	},
	{
		"legend",
		"Legend",
		"Your pool holds your Legend squared. One point rerolls a roll, once, and keeps the higher total. Attack and damage are separate rolls.\n\n" +
			"Points come back through stunts, and through the GM's `/stunt award`.",
	},
	{
		"deed",
		"Legendary Deed",
		"Once a game, for free, add your Legend in successes to a roll, before or after it is made, or to DV, soak or MDV for one use. If it still fails, Fate owes you a minor victory. A game ends with the GM's `/campaign refresh`.",
	},
	{
		"writing",
		"Writing",
		"Put up to five commands in a post: `[[dex+athletics vs 3]]` `[[attack Jotun maneuver:fierce]]` `[[guard]]` `[[use Self-Healing]]` `[[join]]`. A mistake in one means that none is played.\n\n" +
			"`/post edit` and `/post delete` change your newest post or pose; hold an older one for the same under Apps. Dice never change. `/catchup` tells what you missed.",
	},
	{
		"powers",
		"Powers",
		"Pick a knack or boon in your panel, or type `/power use`. The bot pays, rolls and applies it; `/power show` says how. One that takes an action is posted with `/act kind:misc power:`, and works on its tick.\n\n" +
			"A power for a hit, an attack or a roll works on your newest open one, or waits for the next. What the bot cannot see, such as whether a blow was fire, is your claim.",
	},
	{"own powers", "Writing a power", "`/power define` takes TOML, and `like:` starts you from any power.\n\n" +
		"Keys: `source` `level` `text` `legend` `willpower` `each` `trigger` `speed` `target` `roll` `resist` `modes` `effects`.\n" +
		"An effect is `{ do = \"dice\", amount = \"half Legend\", on = \"Stealth\", lasts = \"game\" }`. A mistake is named by line, with the words that would do."},
	{
		"waiver",
		"Associated waiver",
		"`/power use waive:true` skips a power's base cost, if its Epic Attribute or Purview is one of your parent's. You get one waiver a game, and it does not cover extra points.",
	},
	{
		"stunt",
		"Stunts",
		"Tick Stunt as you post, or add `stunt:true`, and the GM grants up to 3 dice. If it succeeds, you get as many Legend points back. On a defence the dice are rolled, and their successes add to your DV.",
	},
	{
		"damage",
		"Damage",
		"Raw damage is weapon + Strength + threshold + 1, where threshold is how far the attack beat the DV. A firearm adds no Strength. Hardness that reaches the raw damage stops it all. Otherwise it is rolled, Epic Strength adds, and soak comes off. What is left is health levels.",
	},
	{
		"wounds",
		"Wounds",
		"Seven boxes: -0, -1, -1, -2, -2, -4 and Incapacitated. The last filled box's penalty comes off your rolls, DV and movement; Epic Stamina eases it. Past a full track, two bashing become one lethal. A full track is unconscious, or with no bashing dying. Death is the GM's call.",
	},
	{
		"grapple",
		"Grappling",
		"`/attack maneuver:` with `hold`, `crush`, `throw`, `trip` or `release`. It rolls Brawl with Strength or Dexterity, at Speed 6.\n\n" +
			"Inside a clinch both roll: the holder wins ties, and losing turns the hold round. Someone held has DV 0, and can attack only by grappling the holder.",
	},
	{
		"two attacks",
		"Two attacks",
		"`/attack second-target:` names another target, or the same one again. It takes the slower Speed, and DV -2.\n\n" +
			"Two targets: one roll at -4 dice, with damage for each. One target twice: two rolls, the smaller at -4.",
	},
	{
		"burst",
		"Automatic fire",
		"With an autofire weapon, `/attack burst:short` adds 1 die and `burst:long` 2. A short burst cannot be part of two attacks.",
	},
	{
		"interrupt",
		"Interrupting",
		"If your last action was Aim or Guard, add `interrupt:true` to your next one. Your seat moves back to the wheel's present tick. An Aim cut short gives no bonus.",
	},
	{
		"secrets",
		"Secrets",
		"`/enemy add visibility:masked` hides an enemy's numbers. `unseen` hides it altogether until it acts against a player, when it becomes masked. The GM sees everything in private, and `/roll secret:true` is for the roller and the GM.",
	},
	{
		"mistakes",
		"Mistakes",
		"`/amend` changes an open action and keeps its dice. The GM's `/undo` takes back this channel's latest change, or an `entry:` from `/log show`. It asks first if it would delete a sheet or reach past a newer post, and **Redo** puts it back with the same dice.",
	},
	{
		"limits",
		"Limits",
		"200 dice, 999 automatic successes and 200 characters in a pool. 50 characters in a name, 1,500 in a pose, 4,000 in a speech. 50 combatants in a battle. 200 sheets and enemies in a campaign. Ratings to 20, Epic 11. A sheet file of 256 KiB. The last 100 rolls stay open, and the last 50 changes can be undone.",
	},
}

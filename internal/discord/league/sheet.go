package league

import "former/internal/discord/bot"

// sheetFeature declares /former-league export and import, and their buttons.
func sheetFeature(does actionMaker) ([]bot.Command, []bot.Button) { return nil, nil }

description: "The shortest solution to NRK's Former, a hint, or a review of your game"
date: {name: date, description: "Today, yesterday, or a date such as 27.01.2025"}
show: {name: show, description: "How much to give away"}
details: {count: "Only the move count", hint: "A hint", solution: "The whole solution"}
public: {name: public, description: "Answer in the channel, behind a spoiler"}
screenshot: {name: screenshot, description: "A picture of your game at any stage, to see whether par is still on"}
board: {name: board, description: "Nine rows from the top, in O, P, G and B, with . for an empty cell"}
moves: {name: moves, description: "Your clicks, to be reviewed, such as B2 G5 F4"}

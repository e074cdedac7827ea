correction: "⚠️ The board for %s has been corrected. If the post is here twice, go by the copy that was edited: the other shows the wrong board."

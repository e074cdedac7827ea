name: English
locale: en-US
aliases: [en, eng, english, engelsk]

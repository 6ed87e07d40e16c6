# The people of the exam. To reorder or change these changes what every seed gives.
first: [Aisha, Bram, Carys, Dmitri, Elena, Farid, Greta, Hamish, Imogen, Jomo, Katya, Lorcan, Mireille, Nikhil, Odile,
  Priya, Quentin, Rosalind, Soren, Tamsin, Umar, Vesna, Wendell, Ximena, Yusuf, Zofia]
last: [Abernethy, Baptiste, Castellano, Drummond, Eriksen, Fairweather, Galloway, Huxtable, Iwasaki, Jankowski,
  Kavanagh, Lindqvist, Mbeki, Novak, Okonkwo, Pemberton, Quigley, Rasmussen, Szabo, Thackeray, Underhill, Villanueva,
  Whitlock, Yeomans, Zielinski]

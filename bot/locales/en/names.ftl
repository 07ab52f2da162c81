## Which one?

which-name = “{ $typed }”: who do you mean?
which-near = There is no “{ $typed }”. Did you mean…
which-option = { $name }
which-done = You chose: { $option }.

# The start-up file of the shell in every window.

# Alacritty puts the user's own home back.
HOME=$PROBE_FOLDER

# The cells are magenta until the test has seen where they lie.
until [ -e ~/measured ]; do
  printf '\e[?25l\e[48;5;201m\e[2J'
  stty size >~/size.partial && mv ~/size.partial ~/size
  sleep 0.3
done
printf '\e[0m\e[H\e[2J\e[?25h'

teabreak() { "$NODE" --require "$PROBE" "$PROGRAM" "$@"; }

PS1='$ '
# Each prompt adds the status of the last command, so the test can wait for a command's end.
PROMPT_COMMAND='echo $? >>~/statuses'
cd ~ || exit

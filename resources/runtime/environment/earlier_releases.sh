# What the other modules ask about an environment of an earlier release. These answers are for one that has nothing of
# those releases. The module "migrate" replaces them.

declare -g ENV_DIR

# Prints the entry in a FILE.
read_entry() { cat -- "$1"; }

# Prints the number of a generation that has no folder among the generations yet.
earlier_generation() { :; }

# Whether a RECORDED hash is another form of the WANTED one.
is_earlier_hash() { false; }

# Prints our own files in a TREE that has no listing.
list_earlier_files() { :; }

# Whether the generation must be rebuilt, though its steps are in place.
earlier_python_is_unfit() { false; }

# Prints the folder that holds a checkout which can be used as it is: URL REF NAME.
earlier_checkout_base() { false; }

# These three are about an activate file that is not the stub.
earlier_activate_lines() { cat "$ENV_DIR/activate"; }
earlier_activate_is_unedited() { false; }
migrate_activation() { :; }

# Prepares the old container for a change.
migrate_container() { :; }

# Prints the sum of a profile that root applied without recording it: USER@NAME [PREFIX].
earlier_applied_profile() { :; }

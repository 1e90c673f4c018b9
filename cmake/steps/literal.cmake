# Sets `result` to a pattern for file(GLOB) that matches only `path`, brackets and all.
function(divnim_literal result path)
  string(REGEX REPLACE "[][*?]" "[\\0]" pattern "${path}")
  set(${result} "${pattern}" PARENT_SCOPE)
endfunction()

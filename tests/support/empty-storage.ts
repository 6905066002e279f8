// The files of one worker share an origin, and each must start with nothing that another has stored.
localStorage.clear();
sessionStorage.clear();

#ifndef VUECC_TESTS_FUZZ_PROFILE_H
#define VUECC_TESTS_FUZZ_PROFILE_H

typedef enum { PROFILE_COMPLETE, PROFILE_PAGE, PROFILE_CSP, PROFILE_COUNT } ProfileKind;

// Makes the next compile behave as that module does.
void choose_profile(ProfileKind kind);

#endif

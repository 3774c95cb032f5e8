// GMP's documented names are macros, which Swift cannot see. These are the few steps that exact decimals need.
#include <gmp.h>
#include <stdlib.h>

typedef __mpq_struct pl_rational;

// `digits` are decimal, perhaps after a minus sign. The value is that times ten to the `exponent`.
static inline void pl_rational_init(pl_rational *self, const char *digits, long exponent) {
    mpq_init(self);
    mpz_set_str(mpq_numref(self), digits, 10);
    mpz_ui_pow_ui(mpq_denref(self), 10, labs(exponent));
    if (exponent > 0) {
        mpz_mul(mpq_numref(self), mpq_numref(self), mpq_denref(self));
        mpz_set_ui(mpq_denref(self), 1);
    }
    mpq_canonicalize(self);
}

// `sign` is one of + - * /. A divisor is not zero.
static inline void pl_rational_init_result(pl_rational *self, const pl_rational *left, char sign,
                                           const pl_rational *right) {
    mpq_init(self);
    (sign == '+' ? mpq_add : sign == '-' ? mpq_sub : sign == '*' ? mpq_mul : mpq_div)(self, left, right);
}

// About how many digits stand above the fraction's line, and below it.
static inline long pl_rational_upper_length(const pl_rational *self) { return mpz_sizeinbase(mpq_numref(self), 10); }
static inline long pl_rational_lower_length(const pl_rational *self) { return mpz_sizeinbase(mpq_denref(self), 10); }

static inline void pl_rational_clear(pl_rational *self) { mpq_clear(self); }

static inline int pl_rational_compare(const pl_rational *left, const pl_rational *right) { return mpq_cmp(left, right); }

// The decimals that it takes to write it, or -1 if they never end.
static inline long pl_rational_places(const pl_rational *self) {
    mpz_t rest, five;
    mpz_init(rest);
    mpz_init_set_ui(five, 5);
    long fives = mpz_remove(rest, mpq_denref(self), five), twos = mpz_scan1(rest, 0);
    long places = mpz_popcount(rest) != 1 ? -1 : fives > twos ? fives : twos;
    mpz_clears(rest, five, NULL);
    return places;
}

// Its digits up to `places` decimals, without the point, with a half rounded away from zero. The caller frees them.
static inline char *pl_rational_digits(const pl_rational *self, long places) {
    mpz_t scaled;
    mpz_init(scaled);
    mpz_ui_pow_ui(scaled, 10, places);
    mpz_mul(scaled, scaled, mpq_numref(self));
    mpz_abs(scaled, scaled);
    mpz_mul_2exp(scaled, scaled, 1);
    mpz_add(scaled, scaled, mpq_denref(self));
    mpz_fdiv_q(scaled, scaled, mpq_denref(self));
    mpz_fdiv_q_2exp(scaled, scaled, 1);
    if (mpq_sgn(self) < 0) mpz_neg(scaled, scaled);
    char *digits = (char *)malloc(mpz_sizeinbase(scaled, 10) + 2);
    if (digits) mpz_get_str(digits, 10, scaled);
    mpz_clear(scaled);
    return digits;
}

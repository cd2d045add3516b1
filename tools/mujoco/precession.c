// Times MuJoCo on the reference case precession_900: a top at 900 rad/s, leaning
// 10 degrees on a frictionless plane. scripts/compare-mujoco builds and runs it.
// RK4 at 1/1920 s is the cheapest setting that keeps the precession and the tilt.

#include <math.h>
#include <mujoco/mujoco.h>
#include <stdio.h>
#include <time.h>

static const char model[] =
    "<mujoco><option timestep='0.000520833333333333' integrator='RK4' gravity='0 0 -9.81'/>"
    "<default><geom condim='1'/></default><worldbody><geom type='plane' size='1 1 1'/>"
    "<body pos='0 0 0.0197265395542' euler='0 10 0'><freejoint/>"
    "<inertial pos='0 0 0' mass='0.045' diaginertia='7.5e-6 7.5e-6 1.3e-5'/>"
    "<geom type='sphere' size='0.002' pos='0 0 -0.018'/></body></worldbody></mujoco>";

int main(void) {
    enum { seconds = 4, rate = 1920, runs = 20 };
    char error[500];
    mjSpec *spec = mj_parseXMLString(model, NULL, error, sizeof error);
    mjModel *m = spec ? mj_compile(spec, NULL) : NULL;
    if (!m) {
        fprintf(stderr, "mujoco: %s\n", spec ? mjs_getError(spec) : error);
        return 1;
    }
    mjData *d = mj_makeData(m);
    double best = INFINITY;
    for (int run = 0; run < runs; run++) {
        mj_resetData(m, d);
        d->qvel[5] = 900; // about the body's own axis
        clock_t start = clock();
        for (int step = 0; step < seconds * rate; step++) {
            mj_step(m, d);
        }
        best = fmin(best, (double)(clock() - start) / CLOCKS_PER_SEC);
    }
    mj_forward(m, d);
    const mjtNum *r = d->xmat + 9; // the third column is the axis
    printf("%.0f ns per 1/240 s; MuJoCo %s ends at a tilt of %.2f degrees, after precessing at %.4f rad/s (theory: 10, 0.6795)\n",
           1e9 * best / (seconds * 240), mj_versionString(), acos(r[8]) * 180 / M_PI, atan2(r[5], r[2]) / seconds);
    return 0;
}

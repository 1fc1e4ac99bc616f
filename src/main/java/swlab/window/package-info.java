/**
 * Public API: the sliding-window algorithms. Each class is the very code that the app animates, tests
 * and times. None is safe for use by several threads at once.
 */
@NullMarked
package swlab.window;

import org.jspecify.annotations.NullMarked;

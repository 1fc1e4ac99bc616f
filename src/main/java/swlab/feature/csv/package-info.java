/** Reads CSV files as people really save them, says what it guessed, and asks when it cannot tell. */
@NullMarked
package swlab.feature.csv;

import org.jspecify.annotations.NullMarked;

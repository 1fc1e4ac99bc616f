/** What it takes to show an algorithm: one folder each, with its picture, captions and pseudocode; and what they share. */
@NullMarked
package swlab.engine.lane;

import org.jspecify.annotations.NullMarked;

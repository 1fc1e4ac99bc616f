/** The jar's entry, which any Java since 8 can load, and its quick start. */
@NullMarked
package swlab.shell.boot;

import org.jspecify.annotations.NullMarked;

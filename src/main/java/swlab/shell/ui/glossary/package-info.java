/** A sentence for each label in the pictures. */
@NullMarked
package swlab.shell.ui.glossary;

import org.jspecify.annotations.NullMarked;

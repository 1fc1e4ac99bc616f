package swlab.feature.code;

import swlab.engine.text.BadInput;

/** The judge could not do its work on this computer. That says nothing about the code, which must not count as wrong. */
public final class NotChecked extends BadInput {
    private static final long serialVersionUID = 1;

    NotChecked(String cause) {
        super(cause);
    }
}

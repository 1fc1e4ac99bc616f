package swlab.engine.scenario;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** What fills the stage under the stream: the algorithms at work, or one chart of the run. */
public enum StageContent {
    LANES,
    DRIFT,
    ERROR,
    BITS,
    COST,
    COINS;

    private static final Messages TEXT = Messages.of(StageContent.class);

    public static StageContent parse(String id) {
        List<String> ids = Stream.of(values()).map(StageContent::id).toList();
        int index = ids.indexOf(id.strip().toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new BadInput(TEXT.get("badStage", BadInput.quote(id), String.join(", ", ids)));
        }
        return values()[index];
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Returns the name for a menu or a tab. */
    public String title() {
        return TEXT.get("stage." + id());
    }

    /** What it shows, in a sentence. */
    public String about() {
        return TEXT.get("stage." + id() + ".about");
    }

    public boolean isAboutErrors() {
        return this == DRIFT || this == ERROR;
    }

    public boolean isAboutCost() {
        return this == COST || this == COINS;
    }
}

package swlab.feature.export;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import swlab.engine.playback.stage.Poster;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** A picture's size in pixels. */
public record Size(int width, int height) {
    public static final Size DEFAULT = new Size(1280, 720);

    private static final int LEAST = 100;
    private static final int MOST = 4096;
    private static final Pattern WRITTEN = Pattern.compile("\\s*(\\d{1,9})\\s*[xX×]\\s*(\\d{1,9})\\s*");

    public static Size parse(String text) {
        Matcher match = WRITTEN.matcher(text);
        if (match.matches()) {
            Size size = new Size(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2)));
            if (Math.min(size.width, size.height) >= LEAST && Math.max(size.width, size.height) <= MOST) {
                return size;
            }
        }
        throw new BadInput(Messages.of(Size.class).get("badSize", BadInput.quote(text), LEAST, MOST));
    }

    public String text() {
        return width + "x" + height;
    }

    /**
     * Returns the pixels for each unit of the layout. A small picture is shrunk so that everything fits. A large one is
     * enlarged, so that it gains sharpness and not empty space.
     */
    public double scale() {
        double shrunk = Math.min(width / Poster.LEAST_WIDTH, height / Poster.LEAST_HEIGHT);
        double grown = Math.min((double) width / DEFAULT.width, (double) height / DEFAULT.height);
        return Math.min(shrunk, Math.max(1, grown));
    }
}

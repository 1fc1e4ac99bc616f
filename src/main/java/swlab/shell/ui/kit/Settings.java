package swlab.shell.ui.kit;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.WeakChangeListener;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import swlab.engine.picture.Palette;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.files.Home;
import swlab.feature.files.Storage;
import swlab.feature.files.TextFile;

/** The user's choices of look and language, and small facts that screens remember. Saved at every change. */
public final class Settings {
    public static final List<Double> TEXT_SCALES = List.of(1.0, 1.1, 1.25, 1.5, 1.75, 2.0);

    private static final double BASE_FONT_SIZE = 14;
    private static final String FILE = "settings.properties";
    private static final int MAX_MEGABYTES = 64;

    private final Storage storage;
    private final Properties stored = new Properties();
    private final ObjectProperty<Palette> palette = new SimpleObjectProperty<>();
    private final DoubleProperty textScale = new SimpleDoubleProperty();
    private final BooleanProperty reducedMotion = new SimpleBooleanProperty();
    private final ObjectProperty<Locale> language = new SimpleObjectProperty<>();
    private final Map<String, ObjectProperty<String>> choices = new HashMap<>();
    private final BooleanProperty newcomer = new SimpleBooleanProperty();
    private @Nullable BadInput damage;

    /** A value that cannot be read falls back on its default: none of them is worth a complaint. A language that is
     * asked for wins over the stored one, and that over the system's. */
    public Settings(Path home, @Nullable Locale asked, Locale system) {
        this.storage = new Storage(home);
        Path file = storage.file(FILE);
        newcomer.set(!Files.exists(file));
        try {
            if (Files.exists(file)) {
                stored.load(new StringReader(TextFile.read(file, MAX_MEGABYTES)));
            }
        } catch (IOException | BadInput | IllegalArgumentException unreadable) {
            stored.clear();
            damage = setAside(file);
        }
        palette.set(choice(recall("theme"), List.of(Palette.values()), Palette::id));
        textScale.set(choice(recall("textScale"), TEXT_SCALES, Object::toString));
        reducedMotion.set(choice(recall("reducedMotion"), List.of(false, true), Object::toString));
        String code = asked != null ? asked.getLanguage() : stored.getProperty("language", system.getLanguage());
        language.set(choice(code, Messages.LANGUAGES, Locale::getLanguage));
        palette.addListener((property, old, now) -> remember("theme", now.id()));
        textScale.addListener((property, old, now) -> remember("textScale", now.toString()));
        reducedMotion.addListener((property, old, now) -> remember("reducedMotion", now.toString()));
        language.addListener((property, old, now) -> remember("language", now.getLanguage()));
    }

    public ObjectProperty<Palette> palette() {
        return palette;
    }

    /** One of {@link #TEXT_SCALES}. */
    public DoubleProperty textScale() {
        return textScale;
    }

    /** Listens for as long as the node lives, without keeping it alive. */
    public void onTextScale(Node owner, ChangeListener<Number> listener) {
        owner.getProperties().put(listener, listener);
        textScale.addListener(new WeakChangeListener<>(listener));
    }

    public BooleanProperty reducedMotion() {
        return reducedMotion;
    }

    public ObjectProperty<Locale> language() {
        return language;
    }

    /**
     * Returns a stored choice among some words, which is shared by all who ask for the key. The first word is the
     * default.
     */
    public ObjectProperty<String> choice(String key, List<String> words) {
        return choices.computeIfAbsent(key, unused -> {
            ObjectProperty<String> choice = new SimpleObjectProperty<>(choice(recall(key), words, word -> word));
            choice.addListener((property, old, now) -> remember(key, now));
            return choice;
        });
    }

    /** Returns a stored switch. If nothing is stored yet, it starts with the usual value. */
    public BooleanProperty flag(String key, boolean usual) {
        BooleanProperty flag = new SimpleBooleanProperty(choice(recall(key), List.of(usual, !usual), Object::toString));
        flag.addListener((property, old, now) -> remember(key, now.toString()));
        return flag;
    }

    /** True during the very first start, until the user has answered the offer of a lesson. */
    public BooleanProperty newcomer() {
        return newcomer;
    }

    /** The size of ordinary text in pixels. */
    public double em() {
        return BASE_FONT_SIZE * textScale.get();
    }

    public Storage storage() {
        return storage;
    }

    /** What became of a settings file that could not be read. */
    public Optional<BadInput> damage() {
        return Optional.ofNullable(damage);
    }

    /** Empty if nothing is remembered under the key. */
    public String recall(String key) {
        return stored.getProperty(key, "");
    }

    public void remember(String key, String value) {
        if (value.equals(recall(key))) {
            return;
        }
        stored.setProperty(key, value);
        save();
    }

    /**
     * Writes the settings. This happens at every change, and at the start to find out whether anything can be saved.
     */
    public void save() {
        try {
            StringWriter text = new StringWriter();
            stored.store(text, null);
            storage.keep(FILE, text.toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A damaged file may hold formulas and typed text, so it must not be overwritten. */
    private static BadInput setAside(Path file) {
        try {
            return new BadInput(Messages.of(Settings.class).get("settings.damaged", Home.setAside(file)));
        } catch (BadInput stuck) {
            return stuck;
        }
    }

    private static <T> T choice(String chosen, List<T> choices, Function<T, String> name) {
        return choices.stream()
                .filter(choice -> name.apply(choice).equals(chosen))
                .findFirst()
                .orElse(choices.get(0));
    }
}

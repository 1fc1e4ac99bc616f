package swlab.shell.ui.data;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;
import swlab.feature.csv.Setting;
import swlab.feature.data.Rolling;
import swlab.feature.data.check.Output;
import swlab.feature.files.Home;
import swlab.feature.files.Storage;
import swlab.feature.files.TextFile;

/** Keeps pasted data across restarts, with the user's own results and their choices, since it exists nowhere else. */
final class KeptPaste {
    private static final Messages TEXT = Messages.of(KeptPaste.class);
    private static final String VERSION = "1";

    /** Of the data and the results together. */
    private static final int MOST_MEGABYTES = 16;

    /** Escapes can make the file several times as long. */
    private static final int MOST_MEGABYTES_READ = 7 * MOST_MEGABYTES;

    private static final String FILE = "pasted.properties";

    private final Storage storage;
    private final Path file;
    private boolean toldOfLimit;

    KeptPaste(Storage storage) {
        this.storage = storage;
        this.file = storage.file(FILE);
    }

    /** A file that cannot be read is set aside, and {@link BadInput} says where. */
    Optional<Request> read() {
        if (!exists()) {
            return Optional.empty();
        }
        try {
            Properties stored = new Properties();
            stored.load(new StringReader(TextFile.read(file, MOST_MEGABYTES_READ)));
            return Optional.of(request(stored));
        } catch (BadInput damaged) {
            throw setAside(damaged.reason());
        } catch (IOException | IllegalArgumentException damaged) {
            throw setAside(TEXT.get("kept.unreadable"));
        }
    }

    boolean exists() {
        return Files.exists(file);
    }

    /**
     * Returns whether the request was kept. A sample, a file or too long a paste leaves the earlier paste in place. The
     * first write of too long a paste throws {@link BadInput} to say so.
     */
    boolean write(Request request) {
        boolean tooLong =
                request.isPasted() && request.source().size() + request.list().length() > MOST_MEGABYTES << 20;
        boolean news = tooLong && !toldOfLimit;
        toldOfLimit = tooLong;
        if (news) {
            throw new BadInput(TEXT.get("kept.tooLong", MOST_MEGABYTES));
        }
        if (!request.isPasted() || tooLong) {
            return false;
        }
        try {
            StringWriter text = new StringWriter();
            properties(request).store(text, null);
            storage.keep(FILE, text.toString());
            return true;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Properties properties(Request request) {
        Properties stored = new Properties();
        stored.setProperty("version", VERSION);
        stored.setProperty("data", request.pastedText());
        stored.setProperty("aggregation", request.rolling().aggregation().id());
        stored.setProperty("window", request.rolling().window().text());
        stored.setProperty("algorithm", request.algorithm());
        stored.setProperty("results", request.list());
        stored.setProperty("tolerance", Digits.of(request.tolerance()));
        request.options().answers().forEach((setting, answer) -> stored.setProperty(key(setting), answer));
        return stored;
    }

    private static Request request(Properties stored) {
        if (!required(stored, "version").equals(VERSION)) {
            throw new BadInput(TEXT.get("kept.newer"));
        }
        Rolling rolling = Rolling.of(required(stored, "aggregation"), required(stored, "window"));
        String algorithm = required(stored, "algorithm");
        if (!algorithm.isEmpty()) {
            AlgorithmCatalogue.find(algorithm).requireFit(rolling.aggregation());
        }
        Request request = PasteSheet.request(
                        new PastedText(required(stored, "data"), "", required(stored, "results")), rolling)
                .withAlgorithm(algorithm)
                .withTolerance(Output.tolerance(required(stored, "tolerance")));
        for (Setting setting : Setting.values()) {
            request = request.with(setting, stored.getProperty(key(setting)));
        }
        return request;
    }

    private static String key(Setting setting) {
        return "read." + setting.name().toLowerCase(Locale.ROOT);
    }

    private static String required(Properties stored, String key) {
        String value = stored.getProperty(key);
        if (value == null) {
            throw new BadInput(TEXT.get("kept.lacks", key));
        }
        return value;
    }

    private BadInput setAside(String reason) {
        return new BadInput(TEXT.get("kept.damaged", Home.setAside(file), reason));
    }
}

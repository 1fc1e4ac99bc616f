package swlab.shell.cli;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns our UTF-8 into the code page of a Windows console, which would show each byte as a letter of its own. */
final class WindowsConsole extends OutputStream {
    /** Each sign that a code page may lack, followed by what is written in its place. */
    private static final Map<String, String> PLAIN = Stream.of(
                    ("…... −- –- —- ‘' ’' ‚' “\" ”\" „\" ›> ‹< ⊕(+) ⊖(-) ×x ·. ≈~ ≠!= ≤<= ≥>= ∞Infinity →-> ←<- ↑^ ↓v ✓ok ✗x ✕x"
                                    + " €EUR µu μu ²^2 ³^3 ₂2 ∪U ∅{} •*")
                            .split(" "))
            .collect(Collectors.toUnmodifiableMap(entry -> entry.substring(0, 1), entry -> entry.substring(1)));

    private final OutputStream console;
    private final CharsetEncoder codePage;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();

    private WindowsConsole(OutputStream console, Charset codePage) {
        this.console = console;
        this.codePage = codePage.newEncoder();
    }

    /**
     * Wraps a stream only if it goes to a Windows console, so files and pipes keep UTF-8. The name is "stdout" or
     * "stderr".
     */
    static OutputStream ifShownThere(String name, OutputStream stream, Properties system) {
        // For a file or a pipe, Java 17 names no encoding, and later versions repeat the system's.
        String codePage = system.getProperty("sun." + name + ".encoding", system.getProperty(name + ".encoding"));
        boolean isConsole = system.getProperty("os.name", "").startsWith("Windows")
                && codePage != null
                && !codePage.equals(system.getProperty("native.encoding"));
        return isConsole && Charset.isSupported(codePage)
                ? new WindowsConsole(stream, Charset.forName(codePage))
                : stream;
    }

    @Override
    public void write(int next) throws IOException {
        line.write(next);
        if (next == '\n') {
            flush();
        }
    }

    @Override
    public void flush() throws IOException {
        String text = line.toString(StandardCharsets.UTF_8)
                .codePoints()
                .mapToObj(this::spell)
                .collect(Collectors.joining());
        line.reset();
        console.write(text.getBytes(codePage.charset()));
        console.flush();
    }

    private String spell(int codePoint) {
        String sign = Character.toString(codePoint);
        return codePage.canEncode(sign) ? sign : PLAIN.getOrDefault(sign, Character.isSpaceChar(codePoint) ? " " : "?");
    }
}

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Turns target/swlab.jar into an app with its own Java, and that into this system's installer. Run by mvn -Pnative. */
public final class NativePackage {
    private static final Path JAR = Path.of("target", "swlab.jar");
    private static final Path OUT = Path.of("target", "native");
    private static final Path RUNTIME = OUT.resolve("runtime");
    private static final Path IMAGE = OUT.resolve("image");

    /** Found by name at run time, so jdeps cannot see them. */
    private static final String SERVICES = "jdk.charsets,jdk.localedata,jdk.zipfs";

    private enum Host {
        LINUX("swlab", "png", "deb"),
        MAC("Sliding Window Lab", "icns", "dmg"),
        WINDOWS("Sliding Window Lab", "ico", "msi");

        final String appName;
        final String icon;
        final String installer;

        Host(String appName, String iconEnding, String installer) {
            this.appName = appName;
            this.icon = "assets/icon." + iconEnding;
            this.installer = installer;
        }

        static Host current() {
            String name = System.getProperty("os.name");
            return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MAC : LINUX;
        }
    }

    private NativePackage() {}

    /** Takes the version, and a package type that jpackage knows or "default". */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Host host = Host.current();
        String type = arguments[1].equals("default") ? host.installer : arguments[1];
        List<String> about = List.of(
                "--name",
                host.appName,
                "--app-version",
                arguments[0],
                "--vendor",
                "Sliding Window Lab",
                "--description",
                "Watch sliding-window aggregation work, line by line",
                "--icon",
                host.icon);
        delete(OUT);
        linkRuntime();
        buildImage(host, about);
        if (!type.equals("app-image")) {
            buildInstaller(host, about, type);
        }
        System.out.println("The package is in " + OUT.toAbsolutePath());
    }

    /** It keeps bin/java, which jpackage would strip, because timing and users' code need a second JVM. */
    private static void linkRuntime() throws IOException, InterruptedException {
        String modules = tool(
                "jdeps", List.of("--print-module-deps", "--ignore-missing-deps", "--multi-release=17", JAR.toString()));
        tool(
                "jlink",
                List.of(
                        "--add-modules=" + modules.strip() + "," + SERVICES,
                        "--include-locales=en,de",
                        "--strip-java-debug-attributes",
                        "--no-header-files",
                        "--no-man-pages",
                        "--output=" + RUNTIME));
        // A linked runtime comes without the class-data archive that lets Java start quickly.
        Process dump = new ProcessBuilder(RUNTIME.resolve("bin/java").toString(), "-Xshare:dump")
                .inheritIO()
                .start();
        if (dump.waitFor() != 0) {
            throw new IllegalStateException("The linked runtime does not run");
        }
    }

    private static void buildImage(Host host, List<String> about) throws IOException {
        Path input = Files.createDirectories(OUT.resolve("input"));
        Files.copy(JAR, input.resolve(JAR.getFileName()));
        List<String> options = new ArrayList<>(about);
        options.addAll(
                List.of("--type", "app-image", "--dest", IMAGE.toString(), "--runtime-image", RUNTIME.toString()));
        options.addAll(List.of(
                "--input", input.toString(), "--main-jar", JAR.getFileName().toString()));
        options.addAll(List.of("--java-options", "--enable-native-access=ALL-UNNAMED"));
        if (Runtime.version().feature() >= 23) {
            options.addAll(List.of("--java-options", "--sun-misc-unsafe-memory-access=allow"));
        }
        if (host == Host.WINDOWS) {
            // A Windows program has either a window or a console, so the commands get a launcher of their own.
            options.addAll(List.of("--add-launcher", "swlab=packaging/console.properties"));
        }
        tool("jpackage", options);
        delete(input);
        delete(RUNTIME);
    }

    private static void buildInstaller(Host host, List<String> about, String type) {
        Path app = IMAGE.resolve(host.appName + (host == Host.MAC ? ".app" : ""));
        List<String> options = new ArrayList<>(about);
        options.addAll(List.of("--type", type, "--dest", OUT.toString(), "--app-image", app.toString()));
        options.addAll(List.of("--license-file", "LICENSE", "--resource-dir", "packaging"));
        if (host != Host.MAC) {
            // macOS hands over a file as an event, not as an argument.
            options.addAll(List.of("--file-associations", "packaging/scenario.properties"));
        }
        options.addAll(
                switch (host) {
                    // JavaFX's libraries are inside the jar, where jpackage does not look for what they need.
                    case LINUX ->
                        List.of(
                                "--linux-shortcut",
                                "--linux-package-deps",
                                type.equals("deb") ? "libgtk-3-0, libxtst6" : "gtk3, libXtst");
                    // For the user alone, so a lecture-hall computer asks for no administrator. The id makes a new
                    // version replace the old.
                    case WINDOWS ->
                        List.of(
                                "--win-menu",
                                "--win-per-user-install",
                                "--win-upgrade-uuid",
                                "d235a31f-5294-490d-b4f2-29d08c12f707");
                    case MAC -> List.<String>of();
                });
        tool("jpackage", options);
    }

    private static String tool(String name, List<String> options) {
        System.out.println("Running " + name);
        StringWriter output = new StringWriter();
        int status = ToolProvider.findFirst(name)
                .orElseThrow(() -> new IllegalStateException("This Java has no " + name + ". Build with a full JDK."))
                .run(new PrintWriter(output), new PrintWriter(output), options.toArray(String[]::new));
        if (status != 0) {
            throw new IllegalStateException(name + " failed: " + output);
        }
        return output.toString();
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    // Windows refuses to delete a read-only file, as the launchers and the class-data archive are.
                    if (!file.toFile().delete() && file.toFile().setWritable(true)) {
                        Files.delete(file);
                    }
                }
            }
        }
    }
}

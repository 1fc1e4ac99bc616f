package swlab.boot;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The classes that the window starts with, ready for the JVM to map into memory. An archive fits one Java and one jar in
 * one place, so it cannot be shipped: the first start lists the classes, and it is built from that list. Without it the
 * app only starts more slowly, so no failure here is reported.
 */
final class ClassArchive {
    private static final String PREFIX = "classes-";

    /** Tells the window's JVM which archive it was given. */
    private static final String GIVEN = "swlab.archive";

    private final Path folder;
    private final String classPath;
    private final Path archive;
    private final Path loaded;
    private final Path list;
    private final Path draft;
    private boolean listing;
    private volatile @Nullable Process building;

    ClassArchive(Path folder, String classPath) {
        this.folder = folder.toAbsolutePath();
        this.classPath = classPath;
        StringBuilder fit = new StringBuilder(System.getProperty("java.home"));
        fit.append(System.getProperty("java.vm.version")).append(classPath);
        for (String entry : classPath.split(File.pathSeparator, -1)) {
            File jar = new File(entry);
            fit.append(jar.getAbsolutePath()).append(jar.length()).append(jar.lastModified());
        }
        String name = PREFIX + Integer.toHexString(fit.toString().hashCode());
        String own = name + "-" + ProcessHandle.current().pid();
        this.archive = this.folder.resolve(name + ".jsa");
        this.loaded = this.folder.resolve(own + ".log");
        this.list = this.folder.resolve(own + ".list");
        this.draft = this.folder.resolve(own + ".tmp");
    }

    /** For the window's JVM: to use the archive, or else to list its classes. */
    List<String> options() {
        // The JVM would read these two as a list of files and as a pattern.
        if (archive.toString().contains(File.pathSeparator)
                || archive.toString().contains("%")) {
            return List.of();
        }
        if (archive.toFile().isFile()) {
            return List.of("-XX:SharedArchiveFile=" + archive, "-Xlog:cds*=off", "-D" + GIVEN + "=" + archive);
        }
        listing = (folder.toFile().isDirectory() || folder.toFile().mkdirs()) && Files.isWritable(folder);
        return listing ? List.of("-XX:DumpLoadedClassList=" + loaded) : List.of();
    }

    /** Builds it, if the window's JVM is listing its classes. Closing the window does not have to wait for that. */
    void buildWhileAlive(Process window) {
        if (!listing) {
            return;
        }
        try {
            // The last line may be half written.
            String classes = Files.readString(loaded, StandardCharsets.ISO_8859_1);
            Files.writeString(list, classes.substring(0, classes.lastIndexOf('\n') + 1), StandardCharsets.ISO_8859_1);
            Process dump = QuickStart.java(List.of(
                            "-Xshare:dump",
                            "-XX:SharedClassListFile=" + list,
                            "-XX:SharedArchiveFile=" + draft,
                            "-cp",
                            classPath))
                    .redirectErrorStream(true)
                    .redirectOutput(Redirect.DISCARD)
                    .start();
            building = dump;
            CompletableFuture.anyOf(dump.onExit(), window.onExit()).join();
            if (!dump.isAlive() && dump.exitValue() == 0) {
                publish();
            }
        } catch (IOException e) {
            abandon();
        }
    }

    /** Stops building, and removes this start's working files. */
    void abandon() {
        Process dump = building;
        if (dump != null) {
            dump.destroyForcibly().onExit().join();
        }
        for (Path file : List.of(loaded, list, draft)) {
            delete(file.toFile());
        }
    }

    /** After a crash, which a damaged archive could have caused. */
    void discard() {
        delete(archive.toFile());
    }

    /** In the window's JVM, which passes over a damaged archive in silence. The next start then builds a new one. */
    static void discardIfUnused() {
        String given = System.getProperty(GIVEN);
        if (given != null && !isInUse()) {
            delete(new File(given));
        }
    }

    /** Whether this JVM maps its classes from any archive. */
    static boolean isInUse() {
        return System.getProperty("java.vm.info", "").contains("sharing");
    }

    private void publish() throws IOException {
        draft.toFile().setWritable(true);
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
            channel.force(true);
        }
        Files.move(draft, archive, StandardCopyOption.ATOMIC_MOVE);
        File[] others = folder.toFile().listFiles((unused, name) -> name.startsWith(PREFIX));
        for (File other : others == null ? new File[0] : others) {
            if (!other.toPath().equals(archive)) {
                delete(other);
            }
        }
    }

    /** The JVM makes an archive read-only, and Windows does not delete such a file. */
    private static void delete(File file) {
        if (!file.delete() && file.setWritable(true)) {
            file.delete();
        }
    }
}

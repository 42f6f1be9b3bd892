declare module "emscripten:command" {
  interface Runtime {
    ENV: Record<string, string | undefined>;
    FS: { cwd: () => string };
  }

  /** Runs main(). The last five are for system_calls.cpp and system_fonts.cpp. */
  export default function run(options: {
    arguments: string[];
    preRun: ((runtime: Runtime) => void)[];
    onExit: (status: number) => void;
    isTerminal: (descriptor: number) => boolean;
    sleep: (milliseconds: number) => void;
    /** Gives an empty path if there is no such file. */
    realPath: (path: string) => string;
    packagedFonts: () => string[];
    installedFonts: () => string[];
  }): Promise<unknown>;
}

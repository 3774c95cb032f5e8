import Placard

/// The completion script for bash. It does not need the bash-completion package.
enum BashCompletion {
    static var text: String {
        let commands = Command.allCases.map(\.rawValue)
        let optionsByCommand = Command.allCases.map { command in
            "\(command.rawValue)) words='\(names(of: Option.all.filter { $0.applies(to: command) }))' ;;"
        }
        return """
            _placard() {
                local current=$2 previous=$3 command= word words=
                # Bash splits --name=value into three words.
                [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
                for word in "${COMP_WORDS[@]:1:COMP_CWORD - 1}"; do
                    case $word in \(commands.joined(separator: "|"))) command=$word && break ;; esac
                done
                case $previous in
                \(Option.all.compactMap(valueCase).joined(separator: "\n    "))
                *)
                    if [[ $current == -* ]]; then
                        case $command in
                        \(optionsByCommand.joined(separator: "\n            "))
                        *) words='\(names(of: Option.all))' ;;
                        esac
                    elif [[ $command ]]; then
                        compopt -o default
                    else
                        words='\(commands.joined(separator: " "))'
                    fi
                    ;;
                esac
                COMPREPLY=($(compgen -W "$words" -- "$current"))
            }
            complete -F _placard placard

            """
    }

    private static func names(of options: [Option]) -> String { options.map { "--\($0.name)" }.joined(separator: " ") }

    private static func valueCase(for option: Option) -> String? {
        let pattern = "--\(option.name)" + (option.letter.map { "|-\($0)" } ?? "")
        return switch option.value {
        case .none: nil
        case .text, .namedFile: "\(pattern)) ;;"
        case .file, .destination: "\(pattern)) compopt -o default ;;"
        case .folder: "\(pattern)) compopt -o dirnames ;;"
        case .choice(_, let choices): "\(pattern)) words='\(choices.joined(separator: " "))' ;;"
        }
    }
}

from refereedesk.cli import main

main()

from urlconform.cli import main

main()
